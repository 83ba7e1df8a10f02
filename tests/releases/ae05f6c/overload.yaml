# A ram meets a part that is 1 mm too tall, and its drive overloads. It fails.
#
# The servo sags by its ram's weight / kp = 0.49 mm. That is expected, and does not count as a following error. Try:
#   mechcheck run overload.yaml --set height=20
format: 1
name: A ram meets a part that is too tall

params: {height: 21, limit: 300}

nodes:
  bed:
    contact: machine_frame
    shapes: [{box: [100, 100, 20], at: [0, 0, -10]}]

  part:
    at: [0, 0, =height / 2]
    free: true
    material: aluminium
    contact: workpiece
    shapes: [{cylinder: {diameter: 30, length: =height}}]

  ram:
    at: [0, 0, 50]                    # its face is 40 mm above the bed
    mass: 5
    contact: machine_frame
    shapes: [{box: [40, 40, 20]}]
    axis:
      slide: -z                       # positive travel is down
      speed: 20
      acceleration: 500
      servo:
        kp: 100 N/mm
        force_limit: =limit
        following_error: {limit: 0.2, time: 200 ms, trip: true}   # a trip stops all axes, as the drive would

program:
  - move: {ram: 19.4}                 # with the sag, 0.1 mm above a part of 20 mm
  - wait: 0.5

expect:
  - {contact: [ram, part], stays: [0, 50]}   # what the part may be pressed with, in N
