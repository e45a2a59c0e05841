"""Industry packs: what the law expects of a kind of business, and the scope record that says which of it applies."""

from generator.packs.compiling import PackTests, pack_tests
from generator.packs.drafting import settle_scope
from generator.packs.loading import built_in, load_packs
from generator.packs.schema import Pack

__all__ = ["Pack", "PackTests", "built_in", "load_packs", "pack_tests", "settle_scope"]
