package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	api "google.golang.org/api/bigquery/v2"
)

// The toys are engines that answer SELECT N, refuse other SQL, and misbehave on a query of one word, such as DIE.
// They note what they are sent in toy.log.

func toyLog() *log.Logger {
	file, err := os.OpenFile("toy.log", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		log.Fatal(err)
	}
	return log.New(file, "", 0)
}

// toyRows returns the keys of the reply to a query, or nothing if it is refused.
func toyRows(sql string) string {
	var n int
	if _, err := fmt.Sscanf(sql, "SELECT %d", &n); err != nil {
		return ""
	}
	return fmt.Sprintf(`"schema":{"fields":[{"name":"n","type":"INTEGER"}]},"rows":[{"f":[{"v":"%d"}]}]`, n)
}

// toyEmulator serves BigQuery's API on the port in its first argument.
func toyEmulator() {
	var (
		notes   = toyLog()
		results sync.Map
		wedged  atomic.Bool
		mux     = http.NewServeMux()
	)
	const project = " /bigquery/v2/projects/{project}"
	mux.HandleFunc("POST"+project+"/datasets", func(w http.ResponseWriter, _ *http.Request) {
		notes.Print("create dataset")
		fmt.Fprint(w, "{}")
	})
	mux.HandleFunc("DELETE"+project+"/datasets/{id}", func(http.ResponseWriter, *http.Request) { notes.Print("drop dataset") })
	mux.HandleFunc("GET"+project+"/queries/{id}", func(w http.ResponseWriter, r *http.Request) {
		rows, _ := results.Load(r.PathValue("id"))
		fmt.Fprintf(w, `{"jobComplete":true,%s}`, rows)
	})
	mux.HandleFunc("POST"+project+"/jobs", func(w http.ResponseWriter, r *http.Request) {
		var job api.Job
		_ = json.NewDecoder(r.Body).Decode(&job)
		sql := job.Configuration.Query.Query
		notes.Print(sql)
		switch word, _, _ := strings.Cut(sql, " "); {
		case word == "WEDGE" || wedged.Load():
			wedged.Store(true)
			http.Error(w, "out of memory", http.StatusInternalServerError)
		case word == "DIE":
			log.Fatal("fatal: stack overflow")
		case word == "HANG":
			<-r.Context().Done()
		case word == "GARBLE":
			fmt.Fprint(w, `{"status":{"sta`)
		case word == "FLOOD":
			w.Header().Set("Content-Length", "9000000000")
			_, _ = io.WriteString(w, strings.Repeat(" ", 1<<16))
		case toyRows(sql) == "":
			fmt.Fprint(w, `{"status":{"state":"DONE","errorResult":{"reason":"invalidQuery","message":"refused"}}}`)
		default:
			results.Store(job.JobReference.JobId, toyRows(sql))
			fmt.Fprint(w, `{"status":{"state":"DONE"}}`)
		}
	})
	listener, err := net.Listen("tcp", "127.0.0.1:"+os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	notes.Print("listening ", listener.Addr())
	log.Fatal(http.Serve(listener, mux))
}

// toyAdapter speaks the adapter protocol.
func toyAdapter() {
	notes := toyLog()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		notes.Print(lines.Text())
		var request struct {
			ID  int
			Op  string
			Job *api.Job
		}
		_ = json.Unmarshal(lines.Bytes(), &request)
		reply := `"result":{"protocol":1,"version":"0.1"}`
		if request.Op == "cancel" {
			continue
		} else if request.Op == "query" {
			reply = toyReply(request.Job.Configuration.Query.Query)
		}
		fmt.Printf("{\"id\":%d,%s}\n", request.ID, reply)
	}
}

func toyReply(sql string) string {
	switch sql {
	case "DIE":
		log.Fatal("fatal: stack overflow")
	case "HANG":
		time.Sleep(time.Hour)
	case "CHATTER":
		fmt.Println("debug: planning the query")
	case "GARBLE":
		return `"result":{"rows":7}`
	}
	if rows := toyRows(sql); rows != "" {
		return `"result":{` + rows + `}`
	}
	return `"error":{"class":"rejected","reason":"invalidQuery","message":"refused"}`
}
