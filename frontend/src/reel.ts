/** One region's links, placed at any time, and what touches then. */
import { Group, Quaternion, Vector3 } from "three";
import { indexAt, type Numbers, type ReelData } from "./data";

/** `by` pushes `on`. Both vectors are in the world. */
export interface Touch {
  on: string;
  by: string;
  point: Vector3;
  force: Vector3;
  load: number;
  sliding: boolean;
}

const PARKED = -5e5; // [mm] below this, a region keeps the parts that are not in use

export function vector(values: Numbers, index: number): Vector3 {
  const count = values.length / 3;
  return new Vector3(values[index], values[count + index], values[2 * count + index]);
}

export function quaternion(values: Numbers, index: number): Quaternion {
  const count = values.length / 4;
  return new Quaternion().fromArray([0, 1, 2, 3].map((k) => values[k * count + index]!));
}

export class Reel {
  readonly links: Group[];
  private readonly firstTouch = [0];

  constructor(private readonly data: ReelData) {
    this.links = data.links.map(({ name }) => Object.assign(new Group(), { name }));
    for (const count of data.counts) this.firstTouch.push(this.firstTouch.at(-1)! + count);
  }

  show(time: number): Touch[] {
    const { times, links, nodes, linkOf, on, by, point, force, load, sliding } = this.data;
    const before = indexAt(times, time);
    const after = time > times[before]! + 1e-9 ? Math.min(before + 1, times.length - 1) : before;
    const share = after > before ? (time - times[before]!) / (times[after]! - times[before]!) : 0;
    links.forEach(({ position, turn }, index) => {
      const link = this.links[index]!;
      const [from, to] = [vector(position, before), vector(position, after)];
      link.visible = from.z > PARKED;
      link.position.lerpVectors(from, to, link.visible && to.z > PARKED ? share : 0);
      link.quaternion.slerpQuaternions(quaternion(turn, before), quaternion(turn, after), share);
      link.updateMatrixWorld();
    });
    // A frame's forces are those of the step that ends with it.
    const touches: Touch[] = [];
    for (let i = this.firstTouch[after]!; i < this.firstTouch[after + 1]!; i++) {
      const link = this.links[linkOf[on[i]!]!];
      touches.push({
        on: nodes[on[i]!]!,
        by: nodes[by[i]!]!,
        point: link ? link.localToWorld(vector(point, i)) : vector(point, i),
        force: vector(force, i),
        load: load[i]!,
        sliding: sliding[i] === 1,
      });
    }
    return touches;
  }
}
