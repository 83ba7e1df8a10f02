/** The parts that ride belts outside the regions. */
import { Group, type Object3D } from "three";
import { indexAt, type RidersData } from "./data";
import { quaternion, vector } from "./reel";

export class Riders {
  readonly root = new Group();
  private readonly first = [0];
  private readonly copies = new Map<number, Object3D[]>();

  /** `copyOf` makes one more of the figure with that index. */
  constructor(
    private readonly data: RidersData,
    private readonly copyOf: (figure: number) => Object3D,
  ) {
    for (const count of data.counts) this.first.push(this.first.at(-1)! + count);
  }

  show(time: number): void {
    const { times, rider, position, figure, turn } = this.data;
    const before = indexAt(times, time);
    const after = Math.min(before + 1, times.length - 1);
    const share = (time - times[before]!) / (times[after]! - times[before]! || Infinity);
    const next = new Map<number, number>();
    for (let i = this.first[after]!; i < this.first[after + 1]!; i++) next.set(rider[i]!, i);
    const used = new Map<number, number>();
    for (const copy of this.root.children) copy.visible = false;
    for (let i = this.first[before]!; i < this.first[before + 1]!; i++) {
      const kind = figure[rider[i]!]!;
      const [own, index] = [this.copies.get(kind) ?? [], used.get(kind) ?? 0];
      if (index === own.length) this.root.add((own[index] = this.copyOf(kind)));
      this.copies.set(kind, own);
      used.set(kind, index + 1);
      const copy = own[index]!;
      copy.visible = true;
      copy.position.lerpVectors(vector(position, i), vector(position, next.get(rider[i]!) ?? i), share);
      copy.quaternion.copy(quaternion(turn, rider[i]!));
    }
  }
}
