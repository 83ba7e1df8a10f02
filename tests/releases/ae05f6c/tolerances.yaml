# A study: how often does `insert` work, with the tolerances of the real parts?
#
# Run it with:
#   mechcheck study tolerances.yaml --open
format: 1
name: Peg and bore with their tolerances
scene: insert.yaml

set: {force: 45}                      # the same in every run

vary:                                 # these are the scene's `params`
  bore: 10 H7
  peg: 10 g6
  offset: {normal: {mean: 0, sd: 0.25}}
  friction: {uniform: [0.3, 0.6]}

draws: 128
map: [offset, friction]
