# A shape sorter: a three-armed star goes into a Y slot with 0.25 mm a flank and no chamfer. It works.
#
# The star is gripped on one arm, 20 mm off its centre, so the pads must resist its twist too. Try:
#   mechcheck run sorter.yaml --set turn=20         (turned: lands on the plate)
#   mechcheck run sorter.yaml --set round_hole=1    (sent to the wrong hole)
format: 1
name: Shape sorter

params: {turn: 0, round_hole: 0, clearance: 0.25, force: 60, friction: 0.5}

profiles:
  pad: {role: gripper_jaw, friction: =friction}
  milled: {role: fixture_bore, friction: 0.2}

nodes:
  table:
    contact: machine_frame
    shapes: [{box: [400, 300, 10], at: [100, 60, -5]}]

  plate:
    at: [200, 0, 0]
    contact: milled
    shapes:
      - box: [140, 260, 20]
        at: [0, 60, 10]
        cut:
          # The Y slot is three boxes. &arm names a value and *arm repeats it.
          - {box: &arm [=50 + 2 * clearance, =20 + 2 * clearance, 20], at: [25, -60, 0]}
          - {box: *arm, at: [=25 * cos(120), =25 * sin(120) - 60, 0], rotate: [0, 0, 120]}
          - {box: *arm, at: [=25 * cos(240), =25 * sin(240) - 60, 0], rotate: [0, 0, 240]}
          - {bore: {diameter: 60, depth: 20}, at: [0, 60, 10]}

  star:
    at: [0, 0, 17.5]
    free: true
    mass: 0.3                         # where its shapes overlap, they count once
    contact: workpiece
    shapes:
      - {box: [50, 20, 35], at: [25, 0, 0]}
      - {box: [50, 20, 35], at: [=25 * cos(120), =25 * sin(120), 0], rotate: [0, 0, 120]}
      - {box: [50, 20, 35], at: [=25 * cos(240), =25 * sin(240), 0], rotate: [0, 0, 240]}

  x:
    axis: {slide: x, speed: 300, acceleration: 1500}
    nodes:
      y:
        axis: {slide: y, speed: 300, acceleration: 1500}
        nodes:
          z:
            at: [0, 0, 29]
            mass: 2
            axis:
              slide: z
              speed: 100
              acceleration: 1000
              servo: {kp: 400 N/mm, force_limit: 300, following_error: {limit: 0.5}}
            nodes:
              wrist:
                mass: 0.5
                axis: {turn: z, speed: 90, acceleration: 500}
                nodes:
                  gripper:
                    at: [20, 0, 0]
                    contact: pad
                    grip: {jaws: [left, right], force: =force, speed: 50}
                    nodes:
                      left: {at: [0, -16, 0], mass: 0.03, axis: {slide: y, limits: [0, 6]}, shapes: [{box: [18, 6, 12]}]}
                      right: {at: [0, 16, 0], mass: 0.03, axis: {slide: -y, limits: [0, 6]}, shapes: [{box: [18, 6, 12]}]}

program:
  - close: gripper
  - move: {z: 25}
  - move: {x: 200, y: =120 * round_hole, wrist: =turn}   # the axes start and arrive together
  - move: {z: 0.2}
    speed: 30
  - check: {held: gripper}            # tested at this moment, since the jaws open next
  - open: gripper
  - wait: 0.2

expect:
  - {signal: star.Z, ends: 17.5, within: 0.05}
  - {signal: star.X, ends: 200, within: 0.25}
