mod coach;
mod journey;
mod modes;
mod requests;
mod saves;
