/** A cut through the scene. The side towards the viewer is taken away, and each cut face is hatched. */
import {
  AlwaysStencilFunc,
  BackSide,
  Box3,
  DecrementWrapStencilOp,
  FrontSide,
  IncrementWrapStencilOp,
  Mesh,
  MeshBasicMaterial,
  NotEqualStencilFunc,
  type Object3D,
  Plane,
  PlaneGeometry,
  ShaderMaterial,
  Sphere,
  Vector3,
  ZeroStencilOp,
} from "three";
import type { Solid } from "./figures";

const VERTEX = "void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }";
const HATCH = `
  uniform vec3 colour; uniform float slant; uniform float pitch;
  void main() {
    float away = abs(fract((gl_FragCoord.x + slant * gl_FragCoord.y) / pitch) - 0.5) * pitch;
    gl_FragColor = vec4(colour * mix(0.55, 0.92, smoothstep(0.3, 1.3, away)), 1.0);
    #include <colorspace_fragment>
  }`;

export class Section {
  /** For materials to clip by. While there is no cut, it lies beyond everything. */
  readonly planes = [new Plane()];
  private readonly cuts: { solid: Solid; cap: Mesh; counters: Mesh[] }[] = [];

  /** Counts the faces behind the plane in the stencil buffer: where more look away than towards us, it is inside. */
  cap(solid: Solid, scene: Object3D): void {
    const order = 2 * this.cuts.length - 1e6;
    const counters = [BackSide, FrontSide].map((side) => {
      const count = side === BackSide ? IncrementWrapStencilOp : DecrementWrapStencilOp;
      const blind = { side, colorWrite: false, depthWrite: false, depthTest: false, clippingPlanes: this.planes };
      const stencil = { stencilWrite: true, stencilFunc: AlwaysStencilFunc, stencilZPass: count };
      return Object.assign(new Mesh(solid.geometry, new MeshBasicMaterial({ ...blind, ...stencil })), {
        renderOrder: order,
      });
    });
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: HATCH,
      uniforms: {
        colour: { value: solid.material.color },
        slant: { value: this.cuts.length % 2 ? 1 : -1 },
        pitch: { value: 10 * Math.min(devicePixelRatio, 2) },
      },
      stencilWrite: true,
      stencilFunc: NotEqualStencilFunc,
      stencilZFail: ZeroStencilOp,
      stencilZPass: ZeroStencilOp,
    });
    const cap = Object.assign(new Mesh(new PlaneGeometry(), material), { renderOrder: order + 1 });
    solid.add(...counters);
    scene.add(cap);
    this.cuts.push({ solid, cap, counters });
  }

  /** Cuts across the world's axis number `axis`, at `position` on it. */
  place(axis: number | null, position: number, outward: Vector3): void {
    const plane = this.planes[0]!;
    const sign = outward.getComponent(axis ?? 0) > 0 ? -1 : 1;
    plane.set(new Vector3().setComponent(axis ?? 0, sign), axis === null ? 1e9 : -sign * position);
    for (const { solid, cap, counters } of this.cuts) {
      const box = new Box3().setFromObject(solid);
      cap.visible = axis !== null && solid.visible && !solid.material.transparent && box.intersectsPlane(plane);
      for (const counter of counters) counter.visible = cap.visible;
      // The cap must cover all that was counted, since it also clears the count.
      const ball = box.getBoundingSphere(new Sphere());
      plane.projectPoint(ball.center, cap.position);
      cap.scale.setScalar(2.1 * ball.radius);
      cap.quaternion.setFromUnitVectors(new Vector3(0, 0, -1), plane.normal);
    }
  }
}
