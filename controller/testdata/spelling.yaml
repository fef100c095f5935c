Description: The format's words match however they are spelt, and names in any case and script.
DURATION: "2t"
Params: {한계: "400"}
Player: {At: ["100", 100]}
Pawns:
  - &guard {Name: 경비, At: [500, 100], Jump Speed: 300, brain: B}
  - {<<: *guard, name: Twin, at: [900, 100]}
Brains:
  b:
    Blackboard: {거리: Float}
    Tree:
      Services: [{On-Enter: yes, Set: {거리: "Distance(SELF, Player)"}}]
      Selector:
        - When: 거리 <= $한계 AND NOT false
          Abort: Lower Priority
          SetColor: Light Blue
        - set-color: "#FF0000"
Expect:
  - Finally: color(경비) == "lightblue" && Color(TWIN) == red && 경비.거리 == 400
