from collections.abc import Callable
from typing import Any

def serve(name: str, author: str, choose: Callable[[str, str, dict[str, Any]], int],
          read: Callable[[bool], bytes | None], write: Callable[[bytes], None], /) -> None: ...
