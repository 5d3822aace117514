mod keys;
mod layouts;
mod pointer;
