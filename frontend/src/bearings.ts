/** The world's axes and a scale, in a corner of the view. */
import { type Camera, Vector3 } from "three";
import { amount } from "./dom";

const AXES = [
  ["X", "#c2453a"],
  ["Y", "#3d8b4a"],
  ["Z", "#3468b0"],
] as const;

/** `pixel` is the length that one stands for. */
export function drawBearings(pen: CanvasRenderingContext2D, camera: Camera, pixel: number): void {
  const [x, y] = [pen.canvas.clientWidth - 40, pen.canvas.clientHeight - 62];
  Object.assign(pen, {
    font: "600 11px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    lineWidth: 1.5,
  });
  AXES.forEach(([name, colour], index) => {
    const seen = new Vector3().setComponent(index, 1).transformDirection(camera.matrixWorldInverse);
    pen.strokeStyle = pen.fillStyle = colour;
    pen.stroke(new Path2D(`M${x} ${y}l${20 * seen.x} ${-20 * seen.y}`));
    if (Math.hypot(seen.x, seen.y) > 0.2) pen.fillText(name, x + 29 * seen.x, y - 29 * seen.y);
  });
  const decade = 10 ** Math.floor(Math.log10(80 * pixel));
  const length = decade * ([5, 2].find((step) => step * decade <= 80 * pixel) ?? 1);
  pen.strokeStyle = pen.fillStyle = "#44505e";
  pen.stroke(new Path2D(`M${x + 26} ${y + 45}v4h${-length / pixel}v-4`));
  pen.fillText(amount(length, "mm"), x + 26 - length / pixel / 2, y + 39);
}
