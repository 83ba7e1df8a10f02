/** Contact points and force arrows, drawn over the scene, and their sums in words. */
import type { Camera, Vector3 } from "three";
import { add, amount } from "./dom";
import type { Touch } from "./reel";

const STICKING = "#0b6e4f";
const SLIDING = "#d6281e";
const MOST_PAIRS = 5;

/** `largest` is the force whose arrow has the full length. Lengths go with the root, so that small forces show. */
export function drawContacts(pen: CanvasRenderingContext2D, touches: Touch[], camera: Camera, largest: number): void {
  const { clientWidth: width, clientHeight: height } = pen.canvas;
  const onScreen = (point: Vector3) => {
    const { x, y } = point.clone().project(camera);
    return [((1 + x) * width) / 2, ((1 - y) * height) / 2] as const;
  };
  const full = Math.min(width, height) / 5;
  pen.lineJoin = pen.lineCap = "round";
  const paint = (path: Path2D, colour: string, thickness: number) => {
    for (const [style, lineWidth] of [
      ["#fffc", thickness + 2.5],
      [colour, thickness],
    ] as const) {
      Object.assign(pen, { strokeStyle: style, lineWidth }).stroke(path);
    }
    Object.assign(pen, { fillStyle: colour }).fill(path);
  };
  for (const { point, force, sliding } of [...touches].sort((a, b) => a.load - b.load)) {
    const [x, y] = onScreen(point);
    const seen = force.clone().transformDirection(camera.matrixWorldInverse);
    const length = full * Math.min(Math.sqrt(force.length() / largest), 1.5) * Math.hypot(seen.x, seen.y);
    const path = new Path2D();
    if (length > 9) {
      // It pushes: its head is at the point.
      const head = Math.min(length / 3, 7);
      const arrow = new Path2D(`M${-length} 0H${-5 - head}v${head / 2.5}L-5 0l${-head} ${-head / 2.5}V0`);
      path.addPath(arrow, new DOMMatrix().translate(x, y).rotateFromVector(seen.x, -seen.y));
    }
    // The shapes differ as well as the colours.
    const mark = sliding ? "m-3.5 0l3.5-3.5l3.5 3.5l-3.5 3.5z" : "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
    path.addPath(new Path2D(`M${x} ${y}${mark}`));
    paint(path, sliding ? SLIDING : STICKING, 1.8);
  }
}

export function listContacts(list: HTMLElement, touches: Touch[]): void {
  const pairs = new Map<string, { name: string; load: number; sliding: number }>();
  for (const { on, by, load, sliding } of touches) {
    const key = JSON.stringify([on, by]);
    const pair = pairs.get(key) ?? { name: `${by} on ${on}`, load: 0, sliding: 0 };
    pairs.set(key, { ...pair, load: pair.load + load, sliding: pair.sliding + (sliding ? load : 0) });
  }
  list.replaceChildren();
  const strongest = [...pairs.values()].sort((a, b) => b.load - a.load).slice(0, MOST_PAIRS);
  for (const { name, load, sliding } of strongest.sort((a, b) => a.name.localeCompare(b.name))) {
    const row = add(list, "li", sliding > load / 2 ? "sliding" : "sticking");
    add(row, "span", "who", name);
    add(row, "b", "", amount(load, "N"));
    add(row, "span", "state", row.className);
  }
  if (pairs.size > MOST_PAIRS) add(list, "li", "more", `and ${pairs.size - MOST_PAIRS} weaker`);
}
