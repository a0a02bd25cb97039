"""Checks exported environments with the real Gymnasium.

The argument is a folder of NAME.py, each with a NAME.json of what to expect.
"""

import collections
import json
import math
import pathlib
import runpy
import sys
import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env

ORIGINALS = {
    "imported-lake": ("FrozenLake-v1", {"desc": ["SFH", "FFG"]}),
    "cliff-walking": ("CliffWalking-v1", {}),
    "cliff-walking-slippery": ("CliffWalking-v1", {"is_slippery": True}),
    "frozen-lake-4x4": ("FrozenLake-v1", {"is_slippery": False}),
    "frozen-lake-4x4-slippery": ("FrozenLake-v1", {}),
    "frozen-lake-8x8": ("FrozenLake8x8-v1", {"is_slippery": False}),
    "frozen-lake-8x8-slippery": ("FrozenLake8x8-v1", {}),
}


def merged(entries):
    chances = collections.Counter()
    for chance, state, reward, ends in entries:
        chances[int(state), float(reward), bool(ends)] += chance
    return chances


def assert_same(got, want, where):
    got, want = merged(got), merged(want)
    assert got.keys() == want.keys() and all(math.isclose(got[key], want[key], rel_tol=1e-12) for key in want), (where, got, want)


def check_table(env, want):
    assert len(env.P) == len(want["table"])
    assert list(env.initial_state_distrib.nonzero()[0]) == want["starts"]
    for state, actions in enumerate(want["table"]):
        assert len(env.P[state]) == len(actions)
        for action, entries in enumerate(actions):
            assert math.isclose(sum(entry[0] for entry in env.P[state][action]), 1)
            if not any(actions):
                assert env.P[state][action] == [(1.0, state, 0.0, True)]
                continue
            assert env.action_mask(state)[action] == bool(entries), (state, action)
            if entries:
                assert_same(env.P[state][action], entries, (state, action))


def check_steps(env, limit):
    """Steps follow P, and only the time limit truncates."""
    env.action_space.seed(1)
    state, _ = env.reset(seed=1)
    steps = 0
    for _ in range(500):
        action = env.action_space.sample()
        after, reward, terminated, truncated, _ = env.step(action)
        steps += 1
        assert (after, reward, terminated) in merged(env.P[state][action])
        assert truncated == (steps == limit and not terminated)
        state = after
        if terminated or truncated:
            (state, _), steps = env.reset(), 0


def check_chances(env):
    """From a start, each outcome comes about as often as P says."""
    state, _ = env.reset(seed=1)
    draws, seen = 2000, collections.Counter()
    for _ in range(draws):
        env.s = state
        seen[env.step(1)[:3]] += 1
    for outcome, chance in merged(env.P[state][1]).items():
        assert abs(seen[outcome] / draws - chance) < 0.05, (outcome, chance, seen)


def check_original(env, want, name, options):
    """The same action number does the same thing in both, so a policy can move between them."""
    original = gymnasium.make(name, **options)
    assert env.time_limit == original.spec.max_episode_steps
    assert list(env.initial_state_distrib) == list(original.unwrapped.initial_state_distrib)
    for state, ours in enumerate(want["table"]):
        # The cliff's table also lists moves out of cells where nobody stands.
        if any(ours) or name.startswith("FrozenLake"):
            for action in range(original.action_space.n):
                assert_same(env.P[state][action], original.unwrapped.P[state][action], (state, action))


def check(path):
    module, want = runpy.run_path(str(path)), json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    assert module["TITLE"] == module["DESCRIPTION"] == module["CREDIT"] == want["title"]
    env = module["GridWorldEnv"](render_mode="ansi")
    env.spec = gymnasium.envs.registration.EnvSpec("Exported-v0", entry_point=module["GridWorldEnv"])
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        check_env(env)
    assert env.render().count("@") == 1
    check_table(env, want)
    check_steps(env, want["limit"])
    check_chances(env)
    if path.stem in ORIGINALS:
        check_original(env, want, *ORIGINALS.pop(path.stem))


for exported in sorted(pathlib.Path(sys.argv[1]).glob("*.py")):
    print(exported.stem, flush=True)
    check(exported)
assert not ORIGINALS, f"never compared: {list(ORIGINALS)}"
print("passed with Gymnasium", gymnasium.__version__)
