// Gives a program that Node runs the environment's variables.
Module.preRun = [() => Object.assign(ENV, process.env)];
