module example.org/triple

go 1.19
