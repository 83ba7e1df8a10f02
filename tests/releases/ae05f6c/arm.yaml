# A six-axis arm of 40 kg does the shape sorter: it picks the star and seats it in its Y slot. It works.
#
# The program names poses of the tool, and mechcheck finds the angles. Try:
#   mechcheck run arm.yaml --set turn=20         (turned: lands on the plate, and slips in the jaws)
#   mechcheck run arm.yaml --set round_hole=1    (sent to the wrong hole)
# Move the plate to x = 900, and `mechcheck check` says which steps are out of reach, and by how much.
format: 1
name: Shape sorter with a six-axis arm

params: {turn: 0, round_hole: 0, clearance: 0.25, force: 60, friction: 0.5}

profiles:
  pad: {role: gripper_jaw, friction: =friction}
  milled: {role: fixture_bore, friction: 0.2}

nodes:
  table:
    contact: machine_frame
    shapes: [{box: [900, 640, 20], at: [270, 0, -10]}]

  plate:                              # its origin is the middle of the slot
    at: [520, 40, 0]
    contact: milled
    movable: {axes: xy, snap: 1}      # drag it in `mechcheck view`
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
    at: [480, -170, 17.5]
    free: true
    movable: {axes: xyz, reset_on_stop: true}
    mass: 0.3
    contact: workpiece
    shapes:
      - {box: [50, 20, 35], at: [25, 0, 0]}
      - {box: [50, 20, 35], at: [=25 * cos(120), =25 * sin(120), 0], rotate: [0, 0, 120]}
      - {box: [50, 20, 35], at: [=25 * cos(240), =25 * sin(240), 0], rotate: [0, 0, 240]}

  # Each link is a node inside the one before it. With all axes at 0, the upper arm stands upright, the forearm points
  # along X and the hand hangs down. `armature` is the motor's inertia, seen through its gearbox.
  base:
    mass: 10
    contact: machine_frame            # its children inherit this
    shapes:
      - {box: [220, 220, 20], at: [0, 0, 10]}
      - {cylinder: {diameter: 180, length: 110, chamfer: 8}, at: [0, 0, 75]}
    nodes:
      waist:
        at: [0, 0, 132]
        mass: 9
        shapes:
          - {cylinder: {diameter: 170, length: 50, chamfer: 8}, at: [0, 0, 25]}
          - {box: [110, 110, 110], at: [20, 0, 90], rotate: [0, 20, 0]}
          - {cylinder: {diameter: 140, length: 130, chamfer: 10}, at: [40, 0, 150], rotate: [90, 0, 0]}
        axis:
          turn: z
          limits: [-170, 170]
          <<: &large {speed: 180, acceleration: 600, jerk: 6000}   # << copies these keys in
          servo: &strong
            kp: 40000 N m/rad
            armature: 1.2
            force_limit: 250
            following_error: {limit: 0.3}
        nodes:
          shoulder:
            at: [40, 0, 150]
            mass: 9
            shapes:
              - {cylinder: {diameter: 130, length: 60, chamfer: 10}, at: [0, 97, 0], rotate: [90, 0, 0]}
              - prism: {outline: [[-52, 0], [52, 0], [38, 380], [-38, 380]], height: 44}
                at: [0, 97, 0]
                rotate: [90, 0, 0]
              - {cylinder: {diameter: 104, length: 60, chamfer: 8}, at: [0, 97, 380], rotate: [90, 0, 0]}
            axis: {turn: y, limits: [-90, 110], <<: *large, servo: *strong}
            nodes:
              elbow:
                at: [0, 0, 380]
                mass: 6
                shapes:
                  - {cylinder: {diameter: 112, length: 130, chamfer: 8}, rotate: [90, 0, 0]}
                  - {cylinder: {diameter: 100, length: 200, chamfer: 10}, at: [10, 0, 30], rotate: [0, 90, 0]}
                axis: {turn: y, limits: [-150, 65], <<: *large, servo: {<<: *strong, armature: 0.6, force_limit: 120}}
                nodes:
                  forearm:
                    at: [112, 0, 30]
                    mass: 3.5
                    shapes:
                      - {cylinder: {diameter: 80, length: 190, chamfer: 6}, at: [95, 0, 0], rotate: [0, 90, 0]}
                      - {box: [100, 12, 52], at: [220, 34, 0]}       # the fork that holds the wrist
                      - {box: [100, 12, 52], at: [220, -34, 0]}
                      - {cylinder: {diameter: 64, length: 16, chamfer: 3}, at: [268, 35, 0], rotate: [90, 0, 0]}
                      - {cylinder: {diameter: 64, length: 16, chamfer: 3}, at: [268, -35, 0], rotate: [90, 0, 0]}
                    axis:
                      turn: x
                      limits: [-185, 185]
                      <<: &small {speed: 300, acceleration: 1200, jerk: 12000}
                      servo: &light
                        kp: 6000 N m/rad
                        armature: 0.08
                        force_limit: 30
                        following_error: {limit: 0.3}
                    nodes:
                      wrist:
                        at: [268, 0, 0]
                        mass: 1.3
                        shapes:
                          - {cylinder: {diameter: 62, length: 52, chamfer: 3}, rotate: [90, 0, 0]}
                          - {cylinder: {diameter: 50, length: 60}, at: [0, 0, -32]}
                        axis: {turn: y, limits: [-200, 25], <<: *small, servo: *light}
                        nodes:
                          flange:
                            at: [0, 0, -64]
                            mass: 0.3
                            shapes: [{cylinder: {diameter: 56, length: 12, chamfer: 2}, at: [0, 0, -6]}]
                            axis: {turn: z, limits: [-350, 350], <<: *small, servo: *light}
                            nodes:
                              gripper:
                                at: [0, 0, -110]                     # between the pads
                                mass: 0.8
                                shapes: [{box: [40, 72, 56], at: [0, 0, 70]}]
                                grip: {jaws: [left, right], force: =force, speed: 50}
                                nodes:
                                  left:
                                    at: [0, -16, 0]
                                    mass: 0.05
                                    axis: {slide: y, limits: [0, 6]}
                                    shapes: [{box: [18, 6, 12], contact: pad}, {box: [14, 6, 46], at: [0, -6, 17]}]
                                  right:
                                    at: [0, 16, 0]
                                    mass: 0.05
                                    axis: {slide: -y, limits: [0, 6]}
                                    shapes: [{box: [18, 6, 12], contact: pad}, {box: [14, 6, 46], at: [0, 6, 17]}]
                                  # Any node can be the tool. This one is under the middle of the star, once it is held.
                                  tcp: {at: [-20, 0, -29]}

program:
  - move_tool: {tool: tcp, at: [480, -170, 60], rotate: [0, 0, 0], path: joint}   # point to point, at the axes' rates
  - move_tool: {tool: tcp, by: [0, 0, -60]}                                       # in a straight line
    <<: &brisk {speed: 250, acceleration: 1500, jerk: 15000}                      # the tool's, in mm/s and so on
  - close: gripper
  - move_tool: {tool: tcp, by: [0, 0, 25]}
    <<: *brisk
  - move_tool: {tool: tcp, frame: plate, at: [0, =120 * round_hole, 25], rotate: [0, 0, =turn]}
    <<: *brisk
  - move_tool: {tool: tcp, by: [0, 0, -24.8]}
    <<: *brisk
    speed: 30
    label: insert
  - check: {held: gripper}            # tested at this moment, since the jaws open next
  - open: gripper
  - move_tool: {tool: tcp, by: [0, 0, 60]}
    <<: *brisk

expect:
  - {signal: star.Z, ends: 17.5, within: 0.05}
  - {signal: star.X, ends: 520, within: 0.25}
  - {signal: star.Y, ends: 40, within: 0.25}
  - {no_contact: [gripper, plate]}
