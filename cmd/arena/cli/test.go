package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

type testFlags struct {
	*worldFlags
	seeds int
}

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "test [PATH or SCENARIO ...]",
		Short:   "Check the expectations of every scenario under the paths",
		Example: "  arena test\n  arena test hello --seeds 100",
	}
	f := &testFlags{worldFlags: addWorldFlags(cmd)}
	cmd.Flags().IntVar(&f.seeds, "seeds", 0, "run each scenario with the seeds 1 to `N`")
	cmd.MarkFlagsMutuallyExclusive("seed", "seeds")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error { return a.test(cmd.Context(), args, f) })
	return cmd
}

// yamlFiles lists the YAML and JSON files under a folder, but for hidden ones.
func yamlFiles(folder string) (files []string, err error) {
	// With the separator, a folder that is a link is followed.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := err == nil && path != root && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path))):
			files = append(files, path)
		}
		return nil
	})
	return files, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// findTests expands folders. A file that might be a broken test is kept, so that it
// cannot pass by being left out.
func findTests(paths []string) (names []string, err error) {
	for _, path := range paths {
		if !isFolder(path) {
			if !scenario.SortOf(path).IsBrain {
				names = append(names, path)
			}
			continue
		}
		files, err := yamlFiles(path)
		if err != nil {
			return nil, source.Errorf(source.Pos{File: path}, "%v", err)
		}
		for _, file := range files {
			if sort := scenario.SortOf(file); sort.HasExpect || sort.Unclear && filepath.Ext(file) != ".json" {
				names = append(names, file)
			}
		}
	}
	return names, nil
}

func (a *app) test(ctx context.Context, paths []string, f *testFlags) error {
	if f.cmd.Flags().Changed("seeds") && f.seeds < 1 {
		return badFlag("--seeds", "it is 1 or more")
	}
	if len(paths) == 0 {
		paths = []string{"."}
	}
	names, err := findTests(paths)
	if err != nil {
		return err
	}
	var badInput source.Report
	passed, failed := 0, 0
	for _, name := range names {
		s, err := a.load(name, f.worldFlags)
		if badInput.Add(err); err != nil || !s.HasExpectations() {
			continue
		}
		ok, err := a.testScenario(ctx, name, s, f)
		switch {
		case err != nil:
			return err
		case ok:
			passed++
		default:
			failed++
		}
	}
	if passed+failed > 0 {
		a.printf("%d passed, %d failed\n", passed, failed)
	}
	switch {
	case badInput.Failed():
		return badInput.Err()
	case passed+failed == 0:
		return source.Errorf(source.Pos{File: strings.Join(paths, ", ")}, "found no scenario with expect")
	case failed > 0:
		return errTold
	}
	return nil
}

func (a *app) testScenario(ctx context.Context, name string, s *scenario.Scenario, f *testFlags) (ok bool, err error) {
	seeds := []uint64{f.seedOf(s)}
	if f.seeds > 0 {
		seeds = nil
		for seed := range uint64(f.seeds) {
			seeds = append(seeds, seed+1)
		}
	}
	for _, seed := range seeds {
		problems, err := testSeed(ctx, s, seed, f.threads)
		if err != nil {
			return false, err
		}
		if problems != nil {
			a.printf("FAIL  %s\n", name)
			for _, problem := range problems {
				a.printf("%v\n", problem)
			}
			a.printf("  repeat it with: %s\n", repeatCommand(name, seed, s.Set))
			return false, nil
		}
	}
	a.printf("ok    %s\n", name)
	return true, nil
}

func testSeed(ctx context.Context, s *scenario.Scenario, seed uint64, threads int) (problems []error, err error) {
	var failures []*scenario.Failure
	run, err := s.Start(seed)
	if err == nil {
		run.World.Crowd.Threads = threads
		err = finish(ctx, run, nil)
	}
	if err == nil {
		failures, err = run.Failures()
	}
	if _, faulted := errors.AsType[*ai.RunError](err); faulted {
		return []error{err}, nil
	}
	for _, failure := range failures {
		problems = append(problems, failure)
	}
	return problems, err
}

func repeatCommand(name string, seed uint64, set []string) string {
	command := fmt.Sprintf("arena test %s --seed %d", shellWord(name), seed)
	for _, setting := range set {
		command += " --set " + shellWord(setting)
	}
	return command
}

func shellWord(text string) string {
	if regexp.MustCompile(`^[\pL\pN_./=:,+-]+$`).MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
