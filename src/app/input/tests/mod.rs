mod keys;
mod pointer;
