"""All that the user docs show of the library and the commands, which is all that programs may rely on.

Whoever takes something from here, or changes it, gives the upgrade step in CHANGELOG.md.
"""

INTENTS = {
    "Raise": "column x y",
    "PutBack": "column",
    "AskFloor": "",
    "Accept": "",
    "Challenge": "",
    "Remove": "column",
    "GiveUp": "",
    "Forfeit": "column drawn",
    "LayFloor": "x y yaw",
    "DeclineFloor": "",
}
EVENTS = {
    "SetUp": "",
    "Raised": "seat column level",
    "Abandoned": "seat column",
    "Asked": "seat",
    "Accepted": "seat",
    "Challenged": "seat",
    "Removed": "seat column",
    "GaveUp": "seat",
    "Forfeited": "seat column drawn",
    "Laid": "seat",
    "Declined": "seat",
    "Collapsed": "seat",
}
# Each name in `palazzo`, with the attributes of it or of its instances.
LIBRARY = {
    **INTENTS,
    **{event: f"name {fields}" for event, fields in EVENTS.items()},
    "Intent": "",
    "Event": "",
    "Match": "position game intents play copy record save load",
    "Position": "game margin removal_margins",
    "Game": "phase turn to_act next_seat floors level state live movable drawable forfeitable points "
    "team_score die.holder die.previous outcome",
    "Phase": "SET_UP TURN QUESTION CHALLENGE FORFEIT FLOOR OVER",
    "Outcome": "ending winner toppled_by",
    "Ending": "COLLAPSE STANDSTILL",
    "Bot": "choose eye hand sway",
    "View": "seat game intents rng raises level margin margin_without room after pieces place outline "
    "floor_shape imagine chances play_out",
    "Chances": "stands fumbles collapses",
    "Place": "x y yaw level",
    "BOTS": "",
    "UnlawfulError": "reason",
    "RecordError": "line cause",
    "BlowUpError": "",
}
# The same for `palazzo.env`.
LEARNING = {
    "single": "match action_masks",
    "vector": "action_masks",
    "env": "match",
    "PolicyBot": "act",
    "actions": "",
    "observations": "",
}
BOTS = "random beginner apprentice mason architect virtuoso"

_SETTINGS = (
    'world="statics", die="each-floor", put_back="goes-on", eye=5, hand=5, sway=5, max_cycles=1000, '
    "render_mode=None"
)
# What each call must accept. Before a slash, the docs give a parameter no name.
CALLS = {
    **{intent: ", ".join(fields.split()) for intent, fields in INTENTS.items()},
    "Match": 'players=2, *, seed=None, world="statics", die="each-floor", rules="palazzo", '
    'put_back="goes-on"',
    "Match.play": "self, intent, *, seat=None, hand=0.0, sway=0.0",
    "Match.copy": "self, *, seed=None",
    "Match.save": "self, path, /",
    "Match.load": "path, *, seed=None",
    **dict.fromkeys(["Game.level", "Game.state"], "self, column"),
    **dict.fromkeys(["Game.live", "Game.movable"], "self, seat"),
    "View": "position, /, seat, eye, rng",
    **dict.fromkeys(["View.raises", "View.margin_without", "View.room"], "self, column"),
    **dict.fromkeys(["View.level", "View.margin", "View.after"], "self, intent"),
    **dict.fromkeys(["View.place", "View.outline"], "self, piece"),
    "View.imagine": "self, *, seed=None",
    "View.chances": "self, intent, *, hand=5, sway=5",
    "View.play_out": "self, playouts, *, seed=None",
    "Bot.choose": "self, view",
    'BOTS["architect"]': "playouts=1000",
    'BOTS["virtuoso"]': "*, positions=500, weights=None",
    "single": f'opponent="mason", *, players=2, {_SETTINGS}',
    "vector": f"num_envs, opponent=None, *, players=2, {_SETTINGS}, autoreset_mode=AutoresetMode.NEXT_STEP, "
    "threads=1",
    "env": f"players=2, *, {_SETTINGS}",
    "PolicyBot.act": "self, observation, action_mask",
}

ACTIONS = {
    "TAKE": range(20),
    "LEAVE_DEAD": range(20, 40),
    "STAND": range(40, 232),
    "SPOTS_A_FLOOR": 32,
    "LAY": range(232, 244),
    "PUT_BACK": 244,
    "ASK": 245,
    "ACCEPT": 246,
    "CHALLENGE": 247,
    "GIVE_UP": 248,
    "DECLINE": 249,
    "COUNT": 250,
}
OBSERVATIONS = {
    "ALL_COLUMNS": slice(0, 260),
    "X": 0,
    "Y": 1,
    "LEVEL": 2,
    "MARGIN": 3,
    "WORTH": 4,
    "FREE": 5,
    "LOCKED": 6,
    "DEAD": 7,
    "IN_HAND": 8,
    "OWNER": 9,
    "A_COLUMN": 13,
    "ALL_FLOORS": slice(260, 290),
    "LAID": 2,
    "COSINE": 3,
    "SINE": 4,
    "A_FLOOR": 5,
    "PHASE": slice(290, 296),
    "SEATS": slice(296, 312),
    "IDLE_TURNS": 312,
    "SIZE": 313,
}

_CONTEST = {
    "--games": 100,
    "--seed": 0,
    "--world": "statics",
    "--seconds": 10,
    **dict.fromkeys(["--eye", "--hand", "--sway", "--jobs", "--dask", "--records", "--plot"]),
    **dict.fromkeys(["--json", "--timing", "--resume"], False),
}
_HOSTING = {"--port": None, "--database": None, "--allow-host": None, "--speed": 1, "--bot": None}
# Each command's flags, with their defaults.
COMMANDS = {
    "palazzo": _HOSTING | {"--lan": False, "--lan-address": None},
    "serve": _HOSTING
    | {
        "--host": "127.0.0.1",
        "--allow-host": None,
        "--tables-per-day": 500,
        "--keep-days": None,
        "--seed": None,
    },
    "replay": {"--until": None, "--json": False},
    "analyse": {"--json": False, "--chart": None},
    "export": {"-o": None, "--per": "move"},
    "arena": _CONTEST,
    "league": _CONTEST,
}
VARIABLES = {
    flag: f"PALAZZO_{flag[2:].upper().replace('-', '_')}" for flag in COMMANDS["serve"] if flag != "--bot"
}

_RESULTS = "bots wins eye hand sway move_ms games no_winner collapses standstills unfinished heights faults"
# The keys of what each command prints with `--json`.
KEYS = {
    "replay": "file ending winner master_builder previous_master_builder floors points to_act columns pieces",
    "a column": "level state",
    "a piece": "id kind level mass_g outline",
    "a bad file": "file error line",
    "analyse": "line event seat column margin_mm chances turning_point better",
    "arena": f"{_RESULTS} intervals decided_shares decided_intervals",
    "league": f"{_RESULTS} ratings rating_intervals wins_against no_winner_against toppled_against",
    "a fault": "bot offence games first_game detail",
    "export": "game file line seat name move piece level x_mm y_mm turn_rad margin_mm fumble drawn played_by "
    "hand why floors points master_builder ending winner winner_name won players rules world",
    "export per game": "game file players name_0 name_1 name_2 name_3 first first_name seed number ending "
    "floors winner winner_name toppled_by rules world",
}
