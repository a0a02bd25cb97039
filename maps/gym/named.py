
class MDPEnv(gymnasium.Env):
    """The MDP above. States and actions are numbers that index STATES and ACTIONS.

    P[state][action] lists (probability, next_state, reward, terminated), as in
    Gymnasium's toy-text environments. It holds the mean of a noisy reward. In a
    terminal state, every action ends the episode in place with no reward.

    info["action_mask"] is 1 for each action that the state has. Gymnasium lets
    any action be taken, so one that the state lacks acts as its first one does.
    That adds no new choice, and so leaves every optimal value as it is.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, render_mode=None, time_limit=TIME_LIMIT):
        self.render_mode = render_mode
        self.time_limit = time_limit
        self.observation_space = gymnasium.spaces.Discrete(len(STATES))
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.initial_state_distrib = np.zeros(len(STATES))
        self.initial_state_distrib[STARTS] = 1 / len(STARTS)
        self.s = None
        self.steps = 0

    @functools.cached_property
    def P(self):
        """The whole table, built on first use because it can be large."""
        return {
            state: {
                action: [(float(p), after, float(reward), ends) for p, after, reward, _, ends in self.outcomes(state, action)]
                for action in range(len(ACTIONS))
            }
            for state in range(len(STATES))
        }

    def outcomes(self, state, action):
        own = OUTCOMES[state]
        if not own:
            return [(1, state, 0, 0, True)]
        return own.get(action, own[min(own)])

    def action_mask(self, state):
        """1 for each action that the state has, and 0 for the others."""
        return np.array([action in OUTCOMES[state] for action in range(len(ACTIONS))], dtype=np.int8)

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
        outcomes = self.outcomes(self.s, int(action))
        drawn = self.np_random.choice(len(outcomes), p=[outcome[0] for outcome in outcomes])
        chance, self.s, reward, deviation, terminated = outcomes[drawn]
        if deviation:
            reward = self.np_random.normal(reward, deviation)
        self.steps += 1
        truncated = bool(self.time_limit) and self.steps >= self.time_limit and not terminated
        return self.s, float(reward), terminated, truncated, {"prob": float(chance), "action_mask": self.action_mask(self.s)}

    def render(self):
        """In the mode "ansi", the name of the agent's state."""
        if self.render_mode != "ansi":
            return None
        return "" if self.s is None else STATES[self.s] + "\n"


if __name__ == "__main__":
    env = MDPEnv(render_mode="ansi")
    env.reset(seed=1)
    print(env.render(), end="")
