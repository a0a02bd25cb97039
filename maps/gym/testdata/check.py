"""Checks exported environments with the real Gymnasium.

The argument is a folder of NAME.py, each with a NAME.json of what to expect.
"""

import collections
import json
import math
import pathlib
import runpy
import statistics
import sys
import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env

ORIGINALS = {
    "imported-lake": ("FrozenLake-v1", {"desc": ["SFH", "FFG"]}),
    "taxi": ("Taxi-v3", {}),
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


def check_table(env, want, goes_on_past_the_end):
    assert len(env.P) == len(want["table"])
    assert list(env.initial_state_distrib.nonzero()[0]) == sorted(want["starts"])
    for state, actions in enumerate(want["table"]):
        assert len(env.P[state]) == len(actions)
        for action, entries in enumerate(actions):
            assert math.isclose(sum(entry[0] for entry in env.P[state][action]), 1)
            if not any(actions):
                assert goes_on_past_the_end or env.P[state][action] == [(1.0, state, 0.0, True)]
                continue
            assert env.action_mask(state)[action] == bool(entries), (state, action)
            if entries:
                assert_same(env.P[state][action], entries, (state, action))


def check_steps(env, limit, noisy):
    """Steps follow P, and only the time limit truncates."""
    env.action_space.seed(1)
    state, _ = env.reset(seed=1)
    steps = 0
    for _ in range(500):
        action = env.action_space.sample()
        after, reward, terminated, truncated, _ = env.step(action)
        steps += 1
        if noisy:
            assert (after, terminated) in [(entry[1], entry[3]) for entry in env.P[state][action]]
        else:
            assert (after, reward, terminated) in merged(env.P[state][action])
        assert truncated == (steps == limit and not terminated)
        state = after
        if terminated or truncated:
            (state, _), steps = env.reset(), 0


def check_chances(env):
    """From a start, each outcome comes about as often as P says."""
    state, _ = env.reset(seed=1)
    draws, seen, action = 2000, collections.Counter(), min(1, env.action_space.n - 1)
    for _ in range(draws):
        env.s = state
        seen[env.step(action)[:3]] += 1
    for outcome, chance in merged(env.P[state][action]).items():
        assert abs(seen[outcome] / draws - chance) < 0.05, (outcome, chance, seen)


def check_noise(env):
    """In Example 6.7, a reward in B is normal with mean -0.1 and standard deviation 1."""
    env.reset(seed=1)
    rewards = []
    for _ in range(4000):
        env.s = 1
        rewards.append(env.step(2)[1])
    assert abs(statistics.mean(rewards) + 0.1) < 0.06 and abs(statistics.stdev(rewards) - 1) < 0.06
    assert abs(sum(abs(reward + 0.1) < 1 for reward in rewards) / 4000 - 0.683) < 0.03


def check_original(env, want, name, options):
    """The same action number does the same thing in both, so a policy can move between them."""
    original = gymnasium.make(name, **options)
    assert env.time_limit == original.spec.max_episode_steps
    assert list(env.initial_state_distrib) == list(original.unwrapped.initial_state_distrib)
    for state, ours in enumerate(want["table"]):
        # The cliff's table also lists moves out of cells where nobody stands.
        if any(ours) or name.startswith(("FrozenLake", "Taxi")):
            for action in range(original.action_space.n):
                assert_same(env.P[state][action], original.unwrapped.P[state][action], (state, action))


def check(path):
    module, want = runpy.run_path(str(path)), json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    assert module["TITLE"] == module["DESCRIPTION"] == module["CREDIT"] == want["title"]
    kind = module.get("GridWorldEnv") or module["MDPEnv"]
    env = kind(render_mode="ansi")
    env.spec = gymnasium.envs.registration.EnvSpec("Exported-v0", entry_point=kind)
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        check_env(env)
    if "STATES" in module:
        assert env.render() == module["STATES"][env.s] + "\n"
    else:
        assert env.render().count("@") == 1
    noisy = path.stem == "sutton-barto-6-7"
    check_table(env, want, goes_on_past_the_end=path.stem == "taxi")
    check_steps(env, want["limit"], noisy)
    if noisy:
        check_noise(env)
    check_chances(env)
    if path.stem in ORIGINALS:
        check_original(env, want, *ORIGINALS.pop(path.stem))


for exported in sorted(pathlib.Path(sys.argv[1]).glob("*.py")):
    print(exported.stem, flush=True)
    check(exported)
assert not ORIGINALS, f"never compared: {list(ORIGINALS)}"
print("passed with Gymnasium", gymnasium.__version__)
