module github.com/bqconform/bqconform

go 1.26.0
