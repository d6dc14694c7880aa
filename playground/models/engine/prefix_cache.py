"""Keys and values of prompts already read, so that the next prompt starts where they differ."""

import hashlib
from array import array
from collections import OrderedDict

from torch import Tensor

BLOCK = 8  # tokens; a prompt re-reads at most this many that the cache has seen


class PrefixCache:
    """Blocks named by all the tokens up to their end, so a shared prefix is stored once.

    Tensors are shaped (layer, key or value, head, position, width).
    """

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.bytes = 0
        self._blocks: OrderedDict[bytes, Tensor] = OrderedDict()

    def restore(self, tokens: list[int], into: Tensor) -> int:
        """Copy the longest known prefix of `tokens` into a sequence, and return its length."""
        known = 0
        for name in _names(tokens):
            if name not in self._blocks:
                break
            into[..., known : known + BLOCK, :] = self._blocks[name]
            known += BLOCK
        return known

    def keep(self, tokens: list[int], source: Tensor) -> None:
        names = _names(tokens)[: self.max_bytes // source[..., :BLOCK, :].nbytes]
        # Last block first: a block is then never evicted before the blocks that continue it.
        for index, name in reversed(list(enumerate(names))):
            if name not in self._blocks:
                self._blocks[name] = source[..., index * BLOCK : (index + 1) * BLOCK, :].clone()
                self.bytes += self._blocks[name].nbytes
            self._blocks.move_to_end(name)
        while self.bytes > self.max_bytes:
            self.bytes -= self._blocks.popitem(last=False)[1].nbytes


def _names(tokens: list[int]) -> list[bytes]:
    digest, names = hashlib.sha256(), []
    for end in range(BLOCK, len(tokens) + 1, BLOCK):
        digest.update(array("l", tokens[end - BLOCK : end]))
        names.append(digest.digest())
    return names
