/** The canvas, its light, and a camera without perspective, as in CAD. Z points up. */
import { type Box3, DirectionalLight, HemisphereLight, OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

export class Stage {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera();
  readonly controls: OrbitControls;
  beforeDrawing = () => {};
  private readonly renderer: WebGLRenderer;
  private halfHeight = 1;
  private isDue = false;

  /** `reach` is the size of all that there is to see. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly reach: number,
  ) {
    // The picture is kept, so that it can be printed.
    this.renderer = new WebGLRenderer({
      canvas,
      antialias: true,
      alpha: true,
      stencil: true,
      preserveDrawingBuffer: true,
    });
    this.renderer.localClippingEnabled = true;
    Object.assign(this.camera, { near: 0, far: 8 * reach });
    this.camera.up.set(0, 0, 1);
    const [sky, lamp] = [new HemisphereLight(0xffffff, 0x6f7783, 1.75), new DirectionalLight(0xffffff, 1.5)];
    sky.position.set(0, 0, 1);
    lamp.position.set(-0.5, 0.8, 1);
    this.scene.add(sky, this.camera.add(lamp, lamp.target));
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", () => this.redraw());
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  /** The length that one CSS pixel stands for. */
  get pixel(): number {
    return (2 * this.halfHeight) / this.camera.zoom / Math.max(this.canvas.clientHeight, 1);
  }

  /** The unit vector towards the viewer. */
  get outward(): Vector3 {
    return this.camera.position.clone().sub(this.controls.target).normalize();
  }

  /** Fills the view with `box`, seen from `outward`, with `room` times the space that it needs. */
  frame(box: Box3, room: number, outward = this.outward): void {
    box.getCenter(this.controls.target);
    this.camera.zoom = 1;
    this.turnTo(outward);
    const size = box.getSize(new Vector3());
    const span = (x: number, y: number) => {
      const along = new Vector3(x, y, 0).applyQuaternion(this.camera.quaternion).multiply(size);
      return Math.abs(along.x) + Math.abs(along.y) + Math.abs(along.z);
    };
    const aspect = this.canvas.clientWidth / Math.max(this.canvas.clientHeight, 1) || 1;
    this.halfHeight = (room * Math.max(span(0, 1), span(1, 0) / aspect, 1e-3)) / 2;
    this.redraw();
  }

  turnTo(outward: Vector3): void {
    this.camera.position.copy(this.controls.target).addScaledVector(outward.clone().normalize(), 4 * this.reach);
    this.controls.update();
  }

  pan(by: Vector3): void {
    this.camera.position.add(by);
    this.controls.target.add(by);
  }

  redraw(): void {
    if (!this.isDue) requestAnimationFrame(() => this.isDue && this.draw());
    this.isDue = true;
  }

  draw(): void {
    this.isDue = false;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    const [across, down] = [width, height].map((size) => Math.round(size * Math.min(devicePixelRatio, 2)));
    if (this.canvas.width !== across || this.canvas.height !== down) this.renderer.setSize(across!, down!, false);
    const [top, right] = [this.halfHeight, (this.halfHeight * width) / height];
    Object.assign(this.camera, { top, right, bottom: -top, left: -right }).updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    this.beforeDrawing();
    this.renderer.render(this.scene, this.camera);
  }
}
