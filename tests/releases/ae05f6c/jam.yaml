# A pin held 1.5° askew jams in its bore. It fails.
#
# A tilted pin touches both walls at a depth of clearance / tilt, here 0.05 mm / 0.026 = 2 mm. From there it must
# turn in the jaws to go on, and the slide pushes it up through them before it does. Try:
#   mechcheck run jam.yaml --set tilt=0.1
#   mechcheck run jam.yaml --set clearance=0.6
format: 1
name: A pin askew in a bore

params: {tilt: 1.5, clearance: 0.05, force: 40, friction: 0.3}

profiles:
  pad: {role: gripper_jaw, friction: 0.4}
  dry: {role: fixture_bore, friction: =friction}

nodes:
  housing:
    contact: dry
    shapes:
      - box: [40, 40, 30]
        at: [0, 0, -15]
        cut: [{bore: {diameter: =10 + clearance, depth: 30, chamfer: 1}, at: [0, 0, 15]}]

  pin:
    at: [=30 * sin(tilt), 0, =2 + 30 * cos(tilt)]   # its tip is 2 mm above the middle of the bore
    rotate: [0, =tilt, 0]
    free: true
    material: steel
    contact: workpiece
    shapes: [{cylinder: {diameter: 10, length: 60}}]

  z:
    at: [0, 0, 2]
    mass: 2
    axis: {slide: -z, speed: 20, acceleration: 500, servo: {kp: 200 N/mm, force_limit: 300, arrival_tolerance: 0.5}}
    nodes:
      gripper:
        rotate: [0, =tilt, 0]
        # A floating holder: it gives way sideways, but not in angle.
        axis: {slide: x, spring: {stiffness: 2 N/mm, damping: 30 N s/m}}
        mass: 0.3
        contact: pad
        grip: {jaws: [left, right], force: =force, speed: 30, start: closed}   # it has the pin from the start
        nodes:
          left: {at: [-9, 0, 48], mass: 0.03, axis: {slide: x, limits: [0, 3]}, shapes: [{box: [6, 16, 20]}]}
          right: {at: [9, 0, 48], mass: 0.03, axis: {slide: -x, limits: [0, 3]}, shapes: [{box: [6, 16, 20]}]}

program:
  - move: {z: 22}

expect:
  - held: gripper
  - {signal: pin.Z, ends: 10, within: 0.3}
