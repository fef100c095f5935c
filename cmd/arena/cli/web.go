//go:build !js

package cli

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/cmdline"
	"github.com/btarena/arena/internal/wholefile"
)

//go:embed web.html
var pageTemplate string

type webFlags struct {
	out, pkg string
	port     uint16
	noServe  bool
}

func (a *app) webCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "web [SCENARIO]",
		Short: "Build the window for browsers, as a static site, and serve it on localhost",
		Long: "Build the window for browsers, as a static site, and serve it on localhost.\n\n" +
			"It compiles this program again, so it needs Go, and is run in the program's module.",
		Example: "  arena web\n  arena web heist --out public --no-serve",
		Args:    cobra.MaximumNArgs(1),
	}
	var f webFlags
	own := "."
	if info, ok := debug.ReadBuildInfo(); ok && info.Path != "command-line-arguments" {
		own = info.Path
	}
	cmd.Flags().StringVar(&f.out, "out", "site", "the `folder` to build the site in")
	cmd.Flags().StringVar(&f.pkg, "package", own, "the main `package` to compile")
	cmd.Flags().Uint16Var(&f.port, "port", 8080, "serve on port `N`; 0 picks a free one")
	cmd.Flags().BoolVar(&f.noServe, "no-serve", false, "only build the site")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error {
		s, err := scenario.Load(append(args, "hello")[0], scenario.Options{Registry: a.Registry})
		if err == nil {
			err = a.buildSite(cmd.Context(), s, f)
		}
		if err != nil || f.noServe {
			return err
		}
		return a.serve(cmd.Context(), f)
	})
	return cmd
}

func (a *app) buildSite(ctx context.Context, s *scenario.Scenario, f webFlags) error {
	program := filepath.Join(f.out, "arena.wasm")
	if others, _ := os.ReadDir(f.out); len(others) > 0 && !wholefile.Exists(program) {
		return cmdline.BadFlag("--out", "%s holds other files, which would be served and might be lost; name a new folder", f.out)
	}
	a.Warnf("building %s\n", program)
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", program, f.pkg)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return errors.Join(ctx.Err(), fmt.Errorf("cannot compile %s; run this in its module, with Go installed: %w\n%s", f.pkg, err, output))
	}
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return errors.Join(
		wholefile.WriteBytes(filepath.Join(f.out, "wasm_exec.js"), loader),
		wholefile.Write(filepath.Join(f.out, "index.html"), func(w io.Writer) error { return writePage(w, s) }))
}

// writePage puts the scenario's files in the page, under names that tell nothing of this disk.
func writePage(w io.Writer, s *scenario.Scenario) error {
	page := struct {
		Name  string
		Args  []string
		Files map[string][]byte
	}{s.Name, []string{"arena", "play", "--", s.Name}, map[string][]byte{}}
	if !sim.IsBuiltin(s.Path) {
		moves := s.Folder("")
		files, err := s.Relocate(moves)
		if err != nil {
			return err
		}
		for path, text := range files {
			page.Files[filepath.ToSlash(path)] = text
		}
		page.Args[3] = moves[s.Path]
	}
	return template.Must(template.New("").Parse(pageTemplate)).Execute(w, page)
}

func (a *app) serve(ctx context.Context, f webFlags) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", f.port))
	if err != nil {
		return fmt.Errorf("cannot serve the site; --port picks another port: %w", err)
	}
	server := &http.Server{Handler: http.FileServer(http.Dir(f.out)), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve then returns
	a.Printf("serving %s at http://%s/ until Ctrl-C\n", f.out, listener.Addr())
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
