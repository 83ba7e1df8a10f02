# A pusher slides a tall block along without tipping it. It works.
#
# Pushed at a height h, a block of width b tips if μ > b / 2h: here from 50 mm up. Try:
#   mechcheck run shove.yaml --set height=60
#   mechcheck run shove.yaml --set friction=0.55
format: 1
name: Shove a tall block

params: {height: 40, friction: 0.4}

# The friction of two particular things can be stated outright.
pairs:
  - {between: [block, table], friction: =friction}
  - {between: [block, pusher], friction: 0}   # a roller

nodes:
  table:
    contact: machine_frame
    shapes: [{box: [400, 200, 20], at: [0, 0, -10]}]

  block:
    at: [0, 0, 50]
    free: true
    movable: {axes: xy, snap: 5, reset_on_stop: true}   # drag it in `mechcheck view`
    mass: 1
    contact: workpiece
    shapes: [{box: [40, 60, 100]}]

  pusher:
    at: [-26, 0, =height]             # 1 mm short of the block
    mass: 0.5
    contact: stopper_face
    shapes: [{capsule: {diameter: 10, length: 40}, rotate: [90, 0, 0]}]
    axis: {slide: x, speed: 10, acceleration: 100, servo: {kp: 200 N/mm, force_limit: 100}}

program:
  - move: {pusher: 11}
  - wait: 0.3

expect:
  - {signal: block.Tilt, stays: [0, 1]}
  - {signal: block.X, ends: 10, within: 0.2}
