// Site builds the web site and the single-file playground with nothing but Go,
// and can serve them. Run it from the top of the repository.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"path/filepath"
	"time"
)

func main() {
	out := flag.String("out", "dist", "the folder to build in")
	port := flag.Int("serve", -1, "then serve the site on this port of 127.0.0.1, or on a free one if it is taken")
	flag.Parse()
	log.SetFlags(0)
	if err := build(*out); err != nil {
		log.Fatal(err)
	}
	if *port >= 0 {
		log.Fatal(serve(filepath.Join(*out, "site"), *port))
	}
}

func serve(folder string, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	fmt.Printf("Q Playground is at http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(folder))
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a rebuild shows at once
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
