# A belt brings pegs to a stopper, and a gripper seats each. The fifth is over size. It fails.
#
# Outside the region's box the pegs only ride the belt and queue; inside it they are simulated. Try:
#   mechcheck run line.yaml --set pegs=4         (stops before the bad one)
#   mechcheck run line.yaml --set big=10.02      (it fits after all)
format: 1
name: Pegs from a belt into a bore

params: {pegs: 5, big: 10.1}

profiles:
  pad: {role: gripper_jaw, friction: 0.5}
  reamed: {role: fixture_bore, friction: 0.15}
  band: {role: belt_surface, friction: 0.2, priority: 1}

region:
  box: {size: [70, 140, 160], at: [0, 40, 0]}
  capacity: 2                         # pegs of each kind that are simulated at once

nodes:
  belt:
    contact: band
    # A belt stays where it is, and its surface moves.
    axis: {slide: x, belt: running, speed: 60, acceleration: 500}
    shapes: [{box: [260, 24, 6], at: [-115, 0, -3]}]
  feeder:
    at: [-220, 0, 0]
    source: {every: 1.9, order: [peg, peg, peg, peg, oversize]}
    nodes:
      peg: {at: [0, 0, 15], free: true, material: steel, contact: workpiece, shapes: [{cylinder: {diameter: 10, length: 30}}]}
      oversize: {at: [0, 0, 15], free: true, material: steel, contact: workpiece, shapes: [{cylinder: {diameter: =big, length: 30}}]}
  stopper:
    contact: stopper_face
    shapes: [{box: [6, 24, 12], at: [8, 0, 6.5]}]
  eye:
    at: [4.9, 0, 8]                   # it sees a peg that has all but reached the stopper
    sensor: {size: [0.2, 24, 2]}

  fixture:
    at: [0, 80, 0]
    contact: reamed
    shapes:
      - box: [40, 40, 20]
        at: [0, 0, -10]
        cut: [{bore: {diameter: 10.05, depth: 20, chamfer: 1}, at: [0, 0, 10]}]
  chute:
    at: [0, 80, -55]                  # a seated peg drops through once it is let go
    sink: {size: [40, 40, 20]}

  y:
    at: [0, 0, 24]
    mass: 1
    axis: {slide: y, speed: 400, acceleration: 4000, servo: {kp: 50 N/mm, force_limit: 200, arrival_tolerance: 0.5}}
    nodes:
      z:
        mass: 2
        axis: {slide: z, speed: 100, acceleration: 2000, servo: {kp: 200 N/mm, force_limit: 200, arrival_tolerance: 0.5}}
        nodes:
          gripper:
            contact: pad
            grip: {jaws: [left, right], force: 50, speed: 50, slip_limit: 0.5}
            nodes:
              left: {at: [0, -11, 0], mass: 0.03, axis: {slide: y, limits: [0, 6]}, shapes: [{box: [8, 6, 10]}]}
              right: {at: [0, 11, 0], mass: 0.03, axis: {slide: -y, limits: [0, 6]}, shapes: [{box: [8, 6, 10]}]}

program:
  - repeat:
      times: =pegs
      steps:
        - wait_for: {signal: eye.Occupied, is: true}
        - wait: 0.1
        - close: gripper
        - move: {z: 15}
        - move: {y: 80}
        - move: {z: -12}
          speed: 50
          label: seat
        - open: gripper
        - move: {z: 15}
        - move: {y: 0}
        - move: {z: 0}

expect:
  - {signal: chute.Count, ends: =pegs, within: 0}
