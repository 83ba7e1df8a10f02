/** The one time that the replay and all plots show. */
export class Clock {
  speed = 1;
  playing = false;
  private readonly listeners: (() => void)[] = [];
  private request = 0;

  constructor(
    readonly duration: number,
    public time: number,
  ) {}

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  seek(time: number): void {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.set(time);
  }

  toggle(): void {
    if (this.playing) return this.seek(this.time);
    this.playing = true;
    this.set(this.time < this.duration ? this.time : 0);
    let before: number | undefined;
    const tick = (now: number) => {
      // A hidden tab gets no frames, and must not skip ahead when it is back.
      const time = this.time + Math.min((now - (before ?? now)) / 1000, 0.25) * this.speed;
      before = now;
      if (time >= this.duration) return this.seek(time);
      this.set(time);
      this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }

  private set(time: number): void {
    this.time = Math.min(Math.max(time, 0), this.duration);
    for (const listener of this.listeners) listener();
  }
}
