package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryCommandKnowsTheTask(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "owntask.exe")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for command, want := range map[string]string{
		"run blink.yaml": "beacon  turns lime", "test blink.yaml": "1 passed", "check blink.yaml": "ok", "graph blink.yaml": "blink color: lime",
		"list": "Shows a colour for a moment.", "list --reference": "How long to show it", "schema": "The colour to show",
	} {
		if output, err := exec.Command(binary, strings.Fields(command)...).CombinedOutput(); err != nil || !strings.Contains(string(output), want) {
			t.Errorf("%s: %v, want %q in:\n%s", command, err, want, output)
		}
	}
	if text, err := os.ReadFile("main.go"); err != nil || strings.Count(string(text), "\n") >= 40 {
		t.Errorf("the README says that main.go is under 40 lines (%v)", err)
	}
}
