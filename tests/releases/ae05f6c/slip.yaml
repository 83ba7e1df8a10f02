# A bar gripped off its centre twists in the jaws. It fails.
#
# The jaws could bear six times the bar's weight, but not its moment: two 14 mm square pads resist
# 2 × 0.3826 × 0.4 × 30 N × 14 mm = 0.129 N·m, and the bar's weight makes 0.377 kg × 9.81 × 40 mm = 0.148 N·m. Try:
#   mechcheck run slip.yaml --set off_centre=25
#   mechcheck run slip.yaml --set force=45
format: 1
name: A bar gripped off its centre

params: {off_centre: 40, force: 30, friction: 0.4}

profiles:
  pad: {role: gripper_jaw, friction: =friction}

nodes:
  table:
    contact: machine_frame
    shapes: [{box: [100, 200, 10], at: [0, 0, -5]}]

  bar:
    at: [0, 0, 10]
    free: true
    material: steel                   # its mass and inertia then come from its shape
    contact: workpiece
    shapes: [{box: [20, 120, 20]}]

  lift:
    at: [0, =off_centre, 12]
    axis: {slide: z, speed: 100, acceleration: 500}
    nodes:
      gripper:
        contact: pad
        grip: {jaws: [left, right], force: =force, speed: 30, twist_limit: 2}   # a failure past 2°
        nodes:
          left: {at: [-16, 0, 0], mass: 0.03, axis: {slide: x, limits: [0, 6]}, shapes: [{box: [6, 14, 14]}]}
          right: {at: [16, 0, 0], mass: 0.03, axis: {slide: -x, limits: [0, 6]}, shapes: [{box: [6, 14, 14]}]}

program:
  - close: gripper
  - move: {lift: 40}
  - wait: 0.3

expect:
  - held: gripper
  - {signal: bar.Tilt, stays: [0, 2]}
