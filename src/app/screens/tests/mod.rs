mod fit;
mod map;
mod play;
mod results;
