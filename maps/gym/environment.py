
class GridWorldEnv(gymnasium.Env):
    """The world above. A state is row * COLS + col, from 0 at the top left.
    With ITEMS, add ROWS * COLS * combination, where bit i of the combination is
    set once ITEMS[i] is carried.

    P[state][action] lists (probability, next_state, reward, terminated), as in
    Gymnasium's toy-text environments. Where the agent never acts, as on a wall
    or a goal, every action ends the episode in place with no reward.

    info["action_mask"] is 1 for each permitted action. One that the world
    forbids bumps if it is taken anyway, so leave it out of any max.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, render_mode=None, time_limit=TIME_LIMIT):
        self.render_mode = render_mode
        self.time_limit = time_limit
        self.nrow, self.ncol = ROWS, COLS
        self.observation_space = gymnasium.spaces.Discrete(len(KIND_OF))
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.initial_state_distrib = np.zeros(len(KIND_OF))
        self.initial_state_distrib[STARTS] = 1 / len(STARTS)
        self.s = None
        self.steps = 0

    @functools.cached_property
    def P(self):
        """The whole table, built on first use because it can be large."""
        return {
            state: {action: self.transitions(state, action) for action in range(len(ACTIONS))}
            for state in range(len(KIND_OF))
        }

    def transitions(self, state, action):
        """One entry of P, with each restart and noisy reward written out."""
        _, outcomes = KINDS[KIND_OF[state]]
        if not outcomes:
            return [(1.0, state, 0.0, True)]
        entries = []
        for chance, shift, reward, noise, ends in outcomes[action]:
            landings = STARTS if shift is RESTART else [state + shift]
            rewards = [reward - noise, reward + noise] if noise else [reward]
            share = chance / (len(landings) * len(rewards))
            entries += [(share, landing, float(paid), ends) for landing in landings for paid in rewards]
        return entries

    def action_mask(self, state):
        """1 for each action that is permitted in the state, and 0 for the others."""
        forbidden, _ = KINDS[KIND_OF[state]]
        return np.array([name not in forbidden for name in ACTIONS], dtype=np.int8)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.s = STARTS[self.np_random.integers(len(STARTS))]
        self.steps = 0
        return self.s, {"prob": 1 / len(STARTS), "action_mask": self.action_mask(self.s)}

    def step(self, action):
        if self.s is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        if not self.action_space.contains(action):
            raise ValueError(f"an action is a whole number from 0 to {len(ACTIONS) - 1}, not {action!r}")
        entries = self.transitions(self.s, int(action))
        drawn = self.np_random.choice(len(entries), p=[entry[0] for entry in entries])
        chance, self.s, reward, terminated = entries[drawn]
        self.steps += 1
        truncated = bool(self.time_limit) and self.steps >= self.time_limit and not terminated
        return self.s, reward, terminated, truncated, {"prob": chance, "action_mask": self.action_mask(self.s)}

    def render(self):
        """In the mode "ansi", the drawing with the agent as @."""
        if self.render_mode != "ansi":
            return None
        rows = [list(row) for row in DRAWING]
        if self.s is not None:
            rows[self.s // COLS % ROWS][self.s % COLS] = "@"
            carried = [item for i, item in enumerate(ITEMS) if self.s // (ROWS * COLS) >> i & 1]
            if carried:
                rows.append("with " + " + ".join(carried))
        return "".join("".join(row) + "\n" for row in rows)


if __name__ == "__main__":
    env = GridWorldEnv(render_mode="ansi")
    env.reset(seed=1)
    print(env.render(), end="")
