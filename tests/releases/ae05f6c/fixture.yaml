# A peg goes into a bore, and both come from a STEP assembly. It works.
#
# The bore stays a bore, at its true size of 10.1 mm. To see what a CAD file holds:
#   mechcheck inspect fixture.step
# Try:
#   mechcheck run fixture.yaml --set offset=1.5      (misses the chamfer)
#   mechcheck run fixture.yaml --set scale=1.011     (a 10.11 mm peg)
format: 1
name: Seat a peg in a fixture from STEP

params: {offset: 0.4, scale: 1}

profiles:
  pad: {role: gripper_jaw, friction: 0.5}
  reamed: {role: fixture_bore, friction: 0.15}

nodes:
  plate:
    contact: reamed
    # A part comes in its own frame. This one stands on Z = 0 and is 20 mm thick.
    shapes: [{mesh: {file: fixture.step, part: "Plate:1"}}]

  peg:
    at: [=offset, 0, 25]
    free: true
    material: steel                   # its mass and inertia follow from the solid
    contact: workpiece
    shapes: [{mesh: {file: fixture.step, part: "Peg:1", scale: [=scale, =scale, 1]}}]

  x:
    at: [=offset, 0, 49]
    mass: 1
    axis: {slide: x, servo: {kp: 50 N/mm, force_limit: 200}}   # soft enough to follow the chamfer
    nodes:
      z:
        mass: 2
        axis:
          slide: z
          speed: 20
          acceleration: 500
          servo: {kp: 200 N/mm, force_limit: 200, following_error: {limit: 0.5}}
        nodes:
          gripper:
            contact: pad
            grip: {jaws: [left, right], force: 50, speed: 50, slip_limit: 0.5, start: closed}
            nodes:
              left: {at: [-11, 0, 0], mass: 0.03, axis: {slide: x, limits: [0, 6]}, shapes: [{box: [6, 16, 12]}]}
              right: {at: [11, 0, 0], mass: 0.03, axis: {slide: -x, limits: [0, 6]}, shapes: [{box: [6, 16, 12]}]}

program:
  - move: {z: -17}
  - wait: 0.3

expect:
  - held: gripper
  - {signal: peg.Z, ends: 8, within: 0.3}   # its underside, once it is 12 mm in
