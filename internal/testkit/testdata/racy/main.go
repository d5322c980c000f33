// Racy stands in for the program. It has a data race if any of its arguments is "race".
package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"
)

func main() {
	if os.Args[1] == "parent" {
		_ = exec.Command(os.Args[0], os.Args[2:]...).Run() // the child's output and status are lost
		return
	}
	if slices.Contains(os.Args, "race") {
		countTwice()
	}
	fmt.Println("Serving on http://127.0.0.1:1")
	if os.Args[1] == "serve" {
		time.Sleep(time.Hour)
	}
}

var count int

func countTwice() {
	done := make(chan struct{})
	go func() {
		count++
		close(done)
	}()
	count++
	<-done
}
