mod crash;
mod sleep;
