"""What a scene may ask for. Each limit lies well above real use, and keeps a slip from hanging the program."""

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 100  # levels of YAML; a level of nodes takes two
MAX_VALUES = 100_000  # with aliases expanded
MAX_NAME_LENGTH = 200
MAX_EXPRESSION_LENGTH = 500
MAX_NODES = 1000
MAX_SHAPES = 5000  # cuts included
MAX_OUTLINE_POINTS = 1000
MAX_REPEAT = 100_000
MAX_PROGRAM_STEPS = 1_000_000  # with repeats unrolled
MAX_SIMULATED_TIME = 3600.0  # s
MAX_STEPS = 5_000_000  # time steps
MAX_MISTAKES = 200

TIMESTEP_RANGE = (1e-6, 0.1)  # s
TOLERANCE_RANGE = (1e-7, 1e-2)  # m
SMALLEST_SIZE = 1e-6  # m
