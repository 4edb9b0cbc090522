// Nothing here can be run, so nothing is analysed.
not a program
