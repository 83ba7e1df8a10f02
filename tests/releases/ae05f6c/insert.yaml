# A gantry picks a peg and seats it in a bore, from 0.4 mm off. It works.
#
# The chamfer leads the peg in, because the X axis is soft enough to give way. Try:
#   mechcheck run insert.yaml --set offset=2        (misses the chamfer)
#   mechcheck run insert.yaml --set peg=10.07       (too large)
format: 1
name: Pick a peg and seat it in a bore

params: {peg: 10.00, bore: 10.05, offset: 0.4, force: 50, friction: 0.5}

profiles:
  pad: {role: gripper_jaw, friction: =friction}
  reamed: {role: fixture_bore, friction: 0.15}

nodes:
  table:
    contact: machine_frame
    shapes: [{box: [40, 40, 10], at: [100, 0, -5]}]

  fixture:
    contact: reamed
    shapes:
      - box: [40, 40, 25]
        at: [0, 0, -12.5]             # so that its top face is at Z = 0
        # A cut is placed in its shape's own frame. A bore runs down from its mouth, here on the top face.
        cut: [{bore: {diameter: =bore, depth: 25, chamfer: 1}, at: [0, 0, 12.5]}]

  peg:
    at: [100, 0, 25]
    free: true
    material: steel
    contact: workpiece
    shapes: [{cylinder: {diameter: =peg, length: 50}}]

  x:
    at: [100, 0, 42]                  # where the axis is at position 0
    mass: 1
    axis:
      slide: x
      speed: 200
      acceleration: 1000
      # A servo is a spring to its setpoint, with a force limit. A stiffness must carry its unit.
      servo: {kp: 50 N/mm, force_limit: 200, arrival_tolerance: 0.5}
    nodes:
      z:
        mass: 2
        axis:
          slide: z
          speed: 50
          acceleration: 500
          servo: {kp: 200 N/mm, force_limit: 200, following_error: {limit: 0.5}}   # overload past 0.5 mm
        nodes:
          gripper:
            contact: pad
            grip: {jaws: [left, right], force: =force, speed: 50, slip_limit: 0.5}
            nodes:
              left: {at: [-11, 0, 0], mass: 0.03, axis: {slide: x, limits: [0, 6]}, shapes: [{box: [6, 16, 16]}]}
              right: {at: [11, 0, 0], mass: 0.03, axis: {slide: -x, limits: [0, 6]}, shapes: [{box: [6, 16, 16]}]}

program:
  - close: gripper
  - move: {z: 10}                     # targets are absolute
  - move: {x: =offset - 100}
  - move: {z: -20}
    speed: 20
  - wait: 0.3

expect:
  - held: gripper
  - {signal: peg.Z, ends: 5, within: 0.3}   # the peg's centre, once it is 20 mm in
