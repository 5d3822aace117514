mod crash;
mod size;
mod sleep;
