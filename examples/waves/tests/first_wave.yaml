game: waves
description: Against slow grunts the bot holds out until the first brood, which comes with the second wave.
duration: 22s
params:
  grunt.speed: 60
expect:
  - never: lost
  - always: count(grunt) < 600
  - {never: is_set(brood), until: 19s}
  - {by: 21s, that: is_set(brood)}
