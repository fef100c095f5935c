game: waves
description: What must hold however it is played; explore tries to break it.
duration: 10s
invariants:
  - always: health <= 100
  - never: any(spitter, switches(it, 1s) > 10)
