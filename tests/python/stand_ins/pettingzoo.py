"""The few parts of PettingZoo that our environment uses, for machines that do not have it."""
from types import GenericAlias


class AECEnv:
    __class_getitem__ = classmethod(GenericAlias)

    def agent_iter(self, max_iter):
        while self.agents:
            yield self.agent_selection

    def last(self, observe):
        agent = self.agent_selection
        return self.observe(agent), *(table[agent] for table in self._tables()[1:])

    def _was_dead_step(self, action):
        if action is not None:
            raise ValueError("a finished agent's action is None")
        self.agents.remove(self.agent_selection)
        for table in self._tables():
            del table[self.agent_selection]
        for self.agent_selection in self.agents:
            self.rewards[self.agent_selection] = 0

    def _tables(self):
        return (self.rewards, self._cumulative_rewards, self.terminations, self.truncations,
                self.infos)
