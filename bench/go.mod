module github.com/btarena/arena/bench

go 1.26.0

replace github.com/btarena/arena => ../

require (
	github.com/btarena/arena v0.0.0
	github.com/joeycumines/go-behaviortree v1.11.0
	github.com/looplab/fsm v1.0.3
	github.com/magicsea/behavior3go v0.0.4
	github.com/qmuntal/stateless v1.7.2
	github.com/quasilyte/gmath v0.0.0-20250817142619-e0a8c6ee09b3
)

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	github.com/joeycumines/go-bigbuff v1.21.0 // indirect
	github.com/klauspost/cpuid/v2 v2.2.10 // indirect
	github.com/zeebo/xxh3 v1.1.0 // indirect
	go.yaml.in/yaml/v4 v4.0.0 // indirect
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)
