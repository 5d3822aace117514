mod coach;
mod journey;
mod modes;
mod ranks;
mod requests;
mod saves;
mod slips;
