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
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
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
func guardIs(test func(r, g, b uint32) bool) chromedp.ActionFunc {
	return func(ctx context.Context) error {
		for count := 0; count < 40; {
			var file []byte
			if err := chromedp.CaptureScreenshot(&file).Do(ctx); err != nil {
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
	}
}

func TestTheBrowserBuildPlaysHelloAndSavesByDownload(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	url, downloads := serveSite(t), t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-component-update", true))...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	complaints, downloaded := make(chan error, 100), make(chan bool, 1)
	chromedp.ListenTarget(ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventConsoleAPICalled: // Go's standard error goes here too
			complaints <- fmt.Errorf("console.%s: %s", e.Type, e.Args[0].Value)
		case *runtime.EventExceptionThrown:
			complaints <- e.ExceptionDetails
		case *log.EventEntryAdded:
			if e.Entry.Level == log.LevelError {
				complaints <- errors.New(e.Entry.Text)
			}
		case *browser.EventDownloadProgress:
			if e.State == browser.DownloadProgressStateCompleted {
				downloaded <- true
			}
		}
	})
	red, blue := guardIs(func(r, g, b uint32) bool { return r > 170 && b < 90 }), guardIs(func(r, g, b uint32) bool { return b > 170 && g < 120 })
	const sliderY, leastX, saveX, saveY = 441, 338, 1192, 23
	click := func(x, y float64) chromedp.Tasks { // over several frames, as a hand is
		return chromedp.Tasks{
			chromedp.MouseEvent(input.MouseMoved, x, y), chromedp.Sleep(time.Second),
			chromedp.MouseEvent(input.MousePressed, x, y, chromedp.ButtonLeft), chromedp.Sleep(time.Second / 2), chromedp.MouseEvent(input.MouseReleased, x, y, chromedp.ButtonLeft),
		}
	}
	err = chromedp.Run(ctx,
		chromedp.EmulateViewport(1280, 720),
		browser.SetDownloadBehavior(browser.SetDownloadBehaviorBehaviorAllow).WithDownloadPath(downloads).WithEventsEnabled(true),
		chromedp.Navigate(url), red, blue, click(leastX, sliderY), red, click(saveX, saveY),
		chromedp.ActionFunc(func(ctx context.Context) error {
			select {
			case <-downloaded:
			case <-ctx.Done():
			}
			return ctx.Err()
		}))
	for len(complaints) > 0 {
		err = errors.Join(err, <-complaints)
	}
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
