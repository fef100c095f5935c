package main

import "testing"

func TestAFishFleesTheHookAndCalmsDown(t *testing.T) {
	p, err := newPond(10)
	if err != nil {
		t.Fatal(err)
	}
	swimFor := func(ticks int) {
		for range ticks {
			if err := p.minds.Tick(); err != nil {
				t.Fatal(err)
			}
		}
	}
	swimFor(300)
	p.hook = p.fish[0].pos.Sub(p.fish[0].heading)
	swimFor(12)
	if !p.scared(0) {
		t.Error("the fish is not scared")
	}
	swimFor(42)
	if p.scared(0) || p.fish[0].pos.DistanceTo(p.hook) < 110 {
		t.Errorf("the fish is %s, at %v from the hook", p.minds.State(0), p.fish[0].pos.DistanceTo(p.hook))
	}
}
