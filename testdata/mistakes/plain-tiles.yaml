map:
  tiles:
    .... # error: write tiles: |
    #..#
