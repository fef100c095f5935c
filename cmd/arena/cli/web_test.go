package cli_test

import (
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/btarena/arena/cmd/arena/cli"
)

func serveSite(t *testing.T) (url string) {
	out, stdout := io.Pipe()
	var stderr bytes.Buffer
	args := []string{"web", "--port", "0", "--out", t.TempDir(), "--package", "github.com/btarena/arena/cmd/arena"}
	go func() {
		status := cli.Run(t.Context(), args, stdout, &stderr)
		stdout.CloseWithError(fmt.Errorf("status %d: %s", status, &stderr))
	}()
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`http://\S+`).FindString(line)
}

// guardIs waits until the place where the guard stands and jumps has much of one colour.
func guardIs(test func(r, g, b uint32) bool) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for count := 0; count < 40; {
			file, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
			if err != nil {
				return err
			}
			picture, err := png.Decode(bytes.NewReader(file))
			if err != nil {
				return err
			}
			count = 0
			for i := range 30 * 60 {
				if r, g, b, _ := picture.At(336+i%30, 165+i/30).RGBA(); test(r>>8, g>>8, b>>8) {
					count++
				}
			}
		}
		return nil
	})
}

// click takes several frames, as a hand does.
func click(x, y float64) chromedp.Action[chromedp.Void] {
	return chromedp.Steps(
		chromedp.MouseEvent(chromedp.MouseMoved, x, y), chromedp.Sleep(time.Second),
		chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft), chromedp.Sleep(time.Second/2),
		chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft))
}

func TestTheBrowserBuildPlaysHelloAndSavesByDownload(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	url := serveSite(t)
	downloads := t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-component-update", true))...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	console := chromedp.Console(ctx)
	heard := make(chan error)
	go func() {
		var all error
		for message, err := range console { // Go's standard error comes as log
			if err == nil && message.Type != "warning" && message.Type != "debug" {
				all = errors.Join(all, errors.New(message.String()))
			}
		}
		heard <- all
	}()
	_, err = chromedp.Call(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads, EventsEnabled: new(true)})
	red := guardIs(func(r, _, b uint32) bool { return r > 170 && b < 90 })
	blue := guardIs(func(_, g, b uint32) bool { return b > 170 && g < 120 })
	leastThreshold, save := click(320, 441), click(1192, 23)
	err = errors.Join(err, chromedp.Do(ctx, chromedp.EmulateViewport(1280, 720), chromedp.Navigate(url), red, blue, leastThreshold, red))
	_, saving := chromedp.Run(ctx, chromedp.WaitEvent(browser.DownloadProgress, func(e browser.EventDownloadProgress) bool { return e.State == "completed" }, save))
	cancel()
	err = errors.Join(err, saving, <-heard)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(filepath.Join(downloads, "hello.zip"))
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := fs.ReadFile(archive, "hello/hello.yaml"); archive.Close() != nil || !bytes.Contains(text, []byte("threshold: {value: 50,")) {
		t.Errorf("the download has:\n%s", text)
	}
}
