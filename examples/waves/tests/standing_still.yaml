game: waves
description: A player who stands still and shoots one way is overrun.
duration: 15s
params:
  grunt.speed: 200
timeline:
  - at: 0
    input: {aim: [1, 0]}
  - at: 4s
    input: {aim: [1, 0], freeze: true}
expect:
  - {by: 8s, that: health < 100}
  - finally: lost
metrics:
  most_grunts: {max: count(grunt)}
