/** Brings a report's page to life. */
import { Clock } from "./clock";
import { decode, type Report } from "./data";
import { add, byId } from "./dom";
import { Plots } from "./plots";
import { Replay } from "./replay";
import { setUpTransport } from "./transport";

function showPlots(report: Report, clock: Clock): void {
  const plots = new Plots(report, clock);
  for (const plot of report.leading) plots.add(byId("leading"), plot);
  for (const group of report.groups) {
    const details = add(byId("groups"), "details");
    add(details, "summary", "", group.name);
    const fill = () => {
      for (const plot of group.plots) plots.add(details, plot);
      if (group.steady.length) add(details, "p", "steady", `${group.steady.join("; ")}.`);
    };
    details.addEventListener("toggle", fill, { once: true });
  }
}

function startReplay(report: Report, clock: Clock): Replay | null {
  try {
    return new Replay(report.replay, clock, report.moment.blamed);
  } catch (error) {
    byId("trouble").textContent = `The 3D view needs WebGL 2, and could not start: ${error}`;
    return null;
  }
}

/** A problem or an expectation leads to its time and its node. */
function linkToReplay(clock: Clock, replay: Replay | null): void {
  const links = document.querySelectorAll<HTMLElement>("[data-time], [data-node]");
  const choose = (chosen: HTMLElement | null) => {
    for (const link of links) link.ariaCurrent = link === chosen ? "true" : null;
    const node = chosen?.dataset.node ?? null;
    if (chosen?.dataset.time) clock.seek(Number(chosen.dataset.time));
    byId("chosen").textContent = node;
    replay?.highlight(node);
  };
  byId("chosen").onclick = () => choose(null);
  for (const link of links) {
    link.onclick = () => {
      choose(link);
      byId("replay").scrollIntoView({ block: "nearest", behavior: "smooth" });
    };
    link.onkeydown = (event) => void (event.key === "Enter" && link.click());
  }
}

async function main(): Promise<void> {
  const report = await decode<Report>(byId("data").textContent!, byId("blob").textContent!);
  const clock = new Clock(report.duration, report.moment.time);
  setUpTransport(report, clock);
  showPlots(report, clock);
  linkToReplay(clock, startReplay(report, clock));
  document.body.dataset.ready = "";
}

main().catch((error) => {
  byId("trouble").textContent = `This browser cannot show the replay and the plots: ${error}`;
  throw error;
});
